"""A screen's new letters are spread over frames, and it ends as a whole frame would be."""


def test_letters_that_wait_for_a_later_frame_all_arrive(player):
    window = player.window
    player.click("Settings")
    player.wait(2)
    whole = window.photograph()
    window.forget_pictures()
    window.spreads_work, lacking = True, []
    for _ in range(20):
        player.view.on_draw()
        lacking.append(window.interface.lacks_letters)
    window.spreads_work = False
    assert (lacking[0], lacking[-1]) == (True, False)
    assert window.read_frame().tobytes() == whole.tobytes()
