"""Links, Back, the lobby, and people who come to a table or leave it."""

from person import Person
from playwright.sync_api import expect
from web_server import DEAL, hex_ids


def test_links_survive_what_chat_programs_append(web_server, new_page):
    table = web_server.start().connect().open(ready=False)["table"]
    url, page = web_server.url, new_page()
    endings = ["%E3%80%82", "/", "?from=singlemessage", ")."]
    for link in [*(f"{url}#{table}{end}" for end in endings), f"{url}?from=groupmessage#{table}"]:
        page.goto("about:blank")
        page.goto(link)
        expect(page.locator(".link")).to_have_value(f"{url}#{table}")


def test_a_link_to_a_closed_table_leads_to_the_lobby(web_server, new_page):
    ann = Person(new_page(), f"{web_server.start().url}#0123456789ab")
    expect(ann.page.locator("#toast")).to_have_text("That table has closed")
    expect(ann.page.locator("#lobby")).to_be_visible()


def test_back_leads_to_the_lobby_which_offers_the_table(landlord, web_server):
    ann = landlord(pace=600)
    hand = ann.hand()
    ann.page.reload()
    expect(ann.cards).to_have_count(20)
    ann.page.keyboard.type("br")
    ann.page.go_back()
    expect(ann.page.locator("#lobby")).to_be_visible()
    ann.page.keyboard.press("Enter")
    ann.press("Back to your table · Classic")
    expect(ann.page.locator("#table")).to_be_visible()
    assert ann.hand() == hand

    ann.page.goto(web_server.url)
    ann.press("Back to your table · Classic")
    expect(ann.cards).to_have_count(20)


def test_enter_in_the_lobby_presses_nothing_at_the_table(web_server, new_page):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    ann = Person(page, web_server.start().url).open(alone=False)
    ann.press("‹ Leave")
    expect(page.locator("#popup")).to_contain_text("Leave this table?")
    ann.press("‹ Leave")
    expect(page.locator("#lobby")).to_be_visible()
    page.keyboard.press("Enter")
    ann.open(name="Ann", alone=False)
    assert not [text for text in sent if '"type":"ready"' in text]


def test_the_invitation_shows_its_toast_and_closes(landlord):
    ann = landlord(pace=600)
    ann.press("Invite")
    ann.press("Copy link")
    expect(ann.page.locator("#popup #toast")).to_have_text("Link copied")
    ann.press("Close")
    expect(ann.page.locator("#popup")).to_be_hidden()


def test_a_robots_name_is_refused(web_server, new_page):
    ann = Person(new_page(), web_server.start().url)
    ann.page.fill("#name", "Robot 2")
    ann.press("Play now")
    expect(ann.page.locator("#toast")).to_contain_text("Choose another name")


def test_a_newcomer_is_on_no_receipt_and_is_awaited_on_a_countdown(landlord, web_server, new_page):
    ann = landlord()
    bob = Person(new_page(), ann.page.url)
    bob.page.fill("#controls input", "Bob")
    bob.press("Take a seat")
    expect(ann.page.locator(".right .name")).to_have_text(["Robot 2", "Next: Bob"])
    ann.press("Auto")
    for person in (ann, bob):
        expect(person.page.locator(".receipt bdi")).to_have_text(["Ann", "Robot 2", "Robot 3"])
    expect(bob.page.locator(".receipt .you")).to_have_count(0)
    expect(bob.page.locator("#me .score")).to_have_text("0")
    bob.press("Review")
    expect(bob.page.locator("#review .follow bdi")).to_have_text(["Ann", "Robot 2", "Robot 3"])
    bob.press("Close")

    ann.press("Next deal")
    for person in (ann, bob):
        expect(person.page.locator("#countdown .clock")).to_be_visible()
    bob.press("Next deal")
    expect(bob.cards).to_have_count(17)


def test_an_open_review_gives_way_to_ones_turn(web_server, new_page):
    table = web_server.save_table("standard", ["ann", "bob"], deal=hex_ids(DEAL))
    page = new_page()
    page.add_init_script(f"localStorage.setItem('token {table}', 'bob')")
    bob, ann = Person(page, f"{web_server.start().url}#{table}"), web_server.rejoin(table, "ann")
    bob.press("Auto")
    ann.play_out()
    bob.press("Next deal")
    bob.press("Review")
    expect(page.locator("#review")).to_be_visible()
    ann.send("ready")
    expect(page.locator("#review")).to_be_hidden()
    bob.press("Call")
