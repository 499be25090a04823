## The web page, while the game loads. Plain messages only: no plurals.

page-title = Hunch: guess the number
page-description = Find the number in three guesses, then see how much was skill and how much was luck.
page-loading = Loading
page-reload = Reload
page-not-downloaded = Hunch could not be downloaded. Check your connection, then reload this page.
page-stalled = The download has stopped. Check your connection, then wait or reload this page.
page-not-started = Hunch could not start. Its file may be damaged, or this browser may be too old.
page-stopped = Hunch has stopped. Reload this page to carry on.
page-graphics-lost = The browser took the graphics away. Reload this page to carry on.
# $feature is WebGL2 or WebAssembly.
page-lacks = Hunch needs { $feature }, which this browser lacks or has turned off.
# $status is a number such as 404.
page-refused = The site answered { $status } for { $address }
