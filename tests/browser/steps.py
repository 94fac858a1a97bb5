"""What a person does on the page."""

from service.engine.cards import full_packs


def tap_in(page, hand_button, hand):
    """Cards as a text, or a total as a number."""
    page.click(hand_button)
    if isinstance(hand, int):
        page.click("#by-total")
        page.click(f"#total-{hand}")
    else:
        page.click("#by-cards")
        for card in hand.split():
            rank = card.rstrip("SHDC")
            page.click(f"#suit-{card[len(rank) :]}")
            page.click(f"#rank-{rank}")
        page.click("#done")
    page.wait_for_selector("dialog", state="detached")


def seat(page, number, name, stake, hand):
    if number:
        page.click("#add-player")
    page.fill(f"#name-{number}", name)
    page.fill(f"#stake-{number}", stake)
    tap_in(page, f"#hand-{number}-0", hand)


def simple_deal(page, player="Bo"):
    page.fill("#banker-name", "Kari")
    tap_in(page, "#banker-hand", 18)
    seat(page, 0, player, "10", 19)


def stack_the_pack(page, top):
    """The one answer that is replaced in these tests, as it is random."""
    cards = top.split()
    cards += [card.code for card in full_packs(1) if card.code not in cards]
    page.route("**/pack?*", lambda route: route.fulfill(json={"cards": cards}))
