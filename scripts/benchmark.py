#!/usr/bin/env python3
"""Measures Hunch beside a bare Bevy window, Simon Tatham's Guess and GCompris, under Xvfb.

It needs Debian's xvfb, openbox, xdotool, mesa-vulkan-drivers, sgt-puzzles, gcompris-qt and time.
"""

import json
import mmap
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"
HUNCH = str(RELEASE / "hunch")
WINDOWS = {
    "Hunch": [HUNCH],
    "Bare window": [str(RELEASE / "examples/bare_window")],
    "Tatham's Guess": ["/usr/games/sgt-guess"],
    "GCompris": ["/usr/games/gcompris-qt", "--window", "--mute"],
}
LAUNCHES = 7
WATCH_SECONDS = 4
IDLE_SECONDS = 10
# Without this, GCompris opens on a welcome and an offer to download voices.
GCOMPRIS_SETTINGS = """[%General]
enableAutomaticDownloads=false
[Internal]
exeCount=5
lastGCVersionRan=999999
"""

Process = subprocess.Popen[bytes]


@contextmanager
def running(command: list[str]) -> Iterator[Process]:
    process = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        yield process
    finally:
        process.terminate()
        process.communicate()


def processor_seconds(process: Process) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process: Process) -> float:
    resident_pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return resident_pages * mmap.PAGESIZE / 1e6


def seconds_to_picture(screen: mmap.mmap, start: float, empty: bytes) -> float:
    """When the screen first holds nine tenths of the picture that it ends with."""
    seen: list[tuple[float, bytes]] = []
    while time.perf_counter() < start + WATCH_SECONDS:
        sample = sample_of(screen)
        if not seen or sample != seen[-1][1]:
            seen.append((time.perf_counter() - start, sample))
        time.sleep(0.004)
    last = seen[-1][1]
    drawn = [index for index, byte in enumerate(last) if byte != empty[index]]
    if not drawn:
        raise SystemExit("a program drew nothing")
    return next(
        seconds
        for seconds, sample in seen
        if sum(sample[index] == last[index] for index in drawn) >= 0.9 * len(drawn)
    )


def sample_of(screen: mmap.mmap) -> bytes:
    """The green of every 499th pixel."""
    return screen[4097 :: 4 * 499]


def measure_windows(screen: mmap.mmap) -> None:
    launches: dict[str, list[float]] = {name: [] for name in WINDOWS}
    print("| Program | First picture | Memory | Processor while waiting |\n|---|---|---|---|")
    # In turns, so that a busy moment of the machine falls on all. The first turn fills the caches.
    for turn in range(LAUNCHES + 1):
        for name, command in WINDOWS.items():
            time.sleep(0.5)
            empty, start = sample_of(screen), time.perf_counter()
            with running(command) as process:
                launches[name].append(seconds_to_picture(screen, start, empty))
                if turn == LAUNCHES:
                    before = processor_seconds(process)
                    time.sleep(IDLE_SECONDS)
                    share = (processor_seconds(process) - before) / IDLE_SECONDS
                    launch = statistics.median(launches[name][1:]) * 1000
                    print(
                        f"| {name} | {launch:.0f} ms | {megabytes(process):.0f} MB | {share:.1%} |"
                    )


def measure_long_game(save: Path) -> None:
    def press(keys: str) -> None:
        subprocess.run(["xdotool", "key", "--delay", "4", *keys.split()], check=True)

    def play_to(matches: int) -> None:
        deadline = time.monotonic() + 120
        while json.loads(save.read_text())["guest"]["stats"]["matches"] < matches:
            if time.monotonic() > deadline:
                raise SystemExit(f"match {matches} was never reached")
            time.sleep(0.2)

    with running([HUNCH, "custom"]) as game:
        time.sleep(3)
        subprocess.run(["xdotool", "getactivewindow", "windowsize", "400", "600"], check=True)
        press("Return 1 Tab 1 0 0 0 Tab 1 Return")
        time.sleep(3)
        for matches in range(20, 1001, 20):
            press("5 Return Return Return " * 20)
            play_to(matches)
            if matches in (100, 1000):
                time.sleep(3)
                print(f"Memory after match {matches}: {megabytes(game):.1f} MB")


def seconds_to_prompt() -> float:
    start = time.perf_counter()
    with running([HUNCH, "classic", "--console"]) as game:
        said = b""
        while game.stdout and not said.endswith(b"> "):
            said += os.read(game.stdout.fileno(), 4096)
            if game.poll() is not None:
                raise SystemExit("the terminal game gave no prompt")
        return time.perf_counter() - start


def python_draws_a_second(draws: int) -> float:
    """Draws from 1 to 100, and tracks what the test frame tracks."""
    bins, low_bits, pairs = [0] * 100, [0] * 64, [0] * 100
    lowest, highest, first = 101, 0, -1
    start = time.perf_counter()
    for _ in range(draws):
        draw = random.randint(1, 100)
        lowest, highest = min(lowest, draw), max(highest, draw)
        if 1 <= draw <= 100:
            offset = draw - 1
            bins[offset] += 1
            low_bits[offset % 64] += 1
            if first < 0:
                first = offset // 10
            else:
                pairs[first * 10 + offset // 10] += 1
                first = -1
    return draws / (time.perf_counter() - start)


def measure_terminal() -> None:
    prompt = statistics.median(seconds_to_prompt() for _ in range(51))
    print(f"The terminal's first prompt: {prompt * 1000:.1f} ms")

    draws, start = 100_000_000, time.perf_counter()
    subprocess.run(
        [HUNCH, "test-frame", "1", "100", f"--draws={draws}"], check=True, capture_output=True
    )
    frame, python = draws / (time.perf_counter() - start), python_draws_a_second(3_000_000)
    print(f"Draws a second: {frame / 1e6:.0f} million, {frame / python:.0f} times Python's")

    for count in (10_000, 10_000_000):
        with running([HUNCH, "roll", "1", "100", f"--count={count}"]) as roll:
            judge = [
                "time",
                "--format=%M KiB, %e s",
                HUNCH,
                "test-frame",
                "1",
                "100",
                "--samples=-",
            ]
            judged = subprocess.run(judge, stdin=roll.stdout, check=True, capture_output=True)
        print(f"{count:,} samples: {judged.stderr.decode().strip()}")


def main() -> None:
    build = ["cargo", "build", "--release", "--bins", "--examples"]
    subprocess.run(build, cwd=ROOT, check=True)
    print(f"The program: {Path(HUNCH).stat().st_size / 1e6:.1f} MB")
    subprocess.run([ROOT / "scripts/web"], check=True)
    for name in ("frame", "class"):
        subprocess.run(["cargo", "bench", "--quiet", "--bench", name], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        for name in ("HUNCH_DATA_DIR", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            os.environ[name] = folder
        os.environ.pop("WAYLAND_DISPLAY", None)
        Path(folder, "gcompris").mkdir()
        Path(folder, "gcompris/gcompris-qt.conf").write_text(GCOMPRIS_SETTINGS)
        measure_terminal()
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-fbdir", folder]
        with running(server) as xvfb:
            assert xvfb.stdout
            os.environ["DISPLAY"] = ":" + xvfb.stdout.readline().decode().strip()
            with running(["openbox"]), open(Path(folder, "Xvfb_screen0"), "rb") as pixels:
                measure_windows(mmap.mmap(pixels.fileno(), 0, prot=mmap.PROT_READ))
                measure_long_game(Path(folder, "save.json"))


if __name__ == "__main__":
    main()
