"""How friends on the local network join a server."""


def show_invitation(urls: list[str]) -> None:
    import segno

    if not urls:
        print("No other device can join: this server has no address on a local network.")
        return
    print(f"Friends on this network can join at {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=True)
