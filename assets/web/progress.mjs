// trunk calls these while it fetches the module.

export default () => ({
  /** @param {{current: number, total: number}} bytes */
  onProgress: ({ current, total }) => hunchLoading.showProgress(total ? current / total : 0),
  onFailure: () => hunchLoading.failToLoad(),
});
