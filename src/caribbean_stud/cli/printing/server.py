"""What a server says as it starts and stops."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from caribbean_stud.app.hosted import HostedCasino


def show_opening(
    url: str, casino: HostedCasino, for_friends: list[str] | None, public: str | None = None
) -> None:
    print(f"Caribbean Stud is at {url}")
    print(f"Chips and the jackpot are kept in {casino.database.name}")
    if backup := casino.database.backup:
        print(f"That has been upgraded. A backup from before is at {backup}")
    if casino.changed_rules:
        print(f"The rules have changed since the last start: {'; '.join(casino.changed_rules)}.")
    if public:
        print(f"Friends anywhere can join at {public}/")
    if for_friends is not None:
        _show_invitation(for_friends)
    print("Press Ctrl-C to stop.", flush=True)


def show_closing() -> None:
    print("Stopped. Every chip is saved.")


def _show_invitation(urls: list[str]) -> None:
    import segno

    if not urls:
        print("No other device can join: this server has no address on a local network.")
        return
    print(f"Friends on this network can join at {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=True)
