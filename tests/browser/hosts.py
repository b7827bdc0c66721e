"""Tables that are opened over HTTP, and then looked at as one of their players."""

from tests.browser.party import Friend


def opened(site, **wanted):
    """The address of a new table, and its host, Mina, who has sat down."""
    host = Friend(f"{site}/t/")
    host.client.join("Mina", **wanted)
    return f"{site}/t/{host.view()['id']}", host


def page_of(friend, visit, url, **options):
    page = visit(url.partition("/t/")[0], **options)
    cookies = friend.client.http.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": page.url} for k, v in cookies])
    page.goto(url)
    return page
