from bayesbot.course import rounds


async def test_a_round_with_a_timer_a_restart_and_a_second_vote(server, staff, ana, ben):
    await staff.publish()
    controls = await staff.slash("round start", topic="clinic", problem="fixed", seconds=30)
    assert "Your answer is in" in (await ana.answer(server.public(), "90%")).text
    await ben.answer(server.public(), "9.4%")
    assert "**0** answered" in server.public().text
    await server.env.advance_time(3)
    assert "**2** answered" in server.public().text
    still_open = await ana.click(server.public(), "Answer")

    await server.restart()
    await server.env.advance_time(33)
    assert "Voting has closed" in server.public().text and server.public().buttons == ["Report"]
    assert "too late" in (await ana.submit(still_open, "9%")).text

    await server.env.advance_time(16 * 60)
    controls = await staff.click(await staff.slash("round controls"), "Show the spread")
    assert len(server.public().message.attachments) == 1 and "9.39" not in server.public().text
    controls = await staff.click(controls, "Vote again")
    await ana.answer(server.public(), "7/77")
    await staff.click(controls, "Reveal")
    board = server.public()
    assert "Right in the first vote: 1 of 2." in board.text and "Right in the second: 1 of 1." in board.text
    assert "9.39%" in board.text and len(board.message.attachments) == 2
    assert "Ana" not in board.text and str(ana.id) not in board.text
    assert "Correct" in (await ana.click(board, "How did I do?")).text
    assert "Clinic · question 1" in (await ben.click(board, "Practise this kind")).text


async def test_a_choice_round_answers_privately_and_can_be_cancelled(server, staff, ana):
    await staff.publish()
    controls = await staff.slash("round start", topic="clinic", problem="pick")
    before = server.public().text
    mine = await ana.click(server.public(), "posterior")
    assert "You chose: prior" in (await ana.click(mine, "prior")).text
    assert server.public().text == before
    await staff.click(await staff.click(controls, "Cancel round"), "Cancel the round")
    assert server.public().text == "This round was cancelled."


async def test_a_report_before_voting_and_second_thoughts_about_cancelling(server, staff, ana, ben):
    controls = await staff.slash("round start", topic="base-rates", problem="spam-filter")
    assert "Thank you" in (await ben.submit(await ben.click(server.public(), "Report"), "A typo")).text
    await ana.answer(server.public(), "9%")
    asked = await staff.click(controls, "Cancel round")
    assert "from 1 student:\n- Ana" in asked.text and asked.buttons == ["Cancel the round", "Keep it"]
    controls = await staff.click(await staff.click(asked, "Keep it"), "Reveal")
    await staff.click(await staff.click(controls, "Discard it"), "Discard the round")
    assert "A typo" in (await staff.slash("class inbox")).text


async def test_a_round_that_is_left_open_is_read_only_when_it_is_used(server, staff, ana, monkeypatch):
    await staff.slash("round start", topic="base-rates", problem="spam-filter")
    reads, run = [], (runner := server.env.bot.services.runner).run

    def counting(event, rule, *arguments):
        reads.extend([1] * (rule is rounds.board))
        return run(event, rule, *arguments)

    monkeypatch.setattr(runner, "run", counting)
    await server.env.advance_time(120)
    assert reads == []
    await ana.answer(server.public(), "9%")
    await server.env.advance_time(120)
    assert len(reads) == 1 and "**1** answered" in server.public().text


async def test_a_round_outlives_its_thread(server, staff, ana, ben):
    await staff.publish()
    thread = await server.thread()
    await staff.visiting(thread).slash("round start", topic="clinic", problem="fixed")
    await ana.visiting(thread).answer(server.public(thread), "9.4%")
    assert (await staff.slash("round controls")).text.startswith(f"This round is in <#{thread.id}>.")
    assert "at stake" in (await staff.slash("round start", topic="clinic", problem="fixed")).text

    await server.delete(thread)
    await server.restart()
    lost = await staff.slash("round controls")
    assert "has been deleted" in lost.text and lost.buttons[:2] == ["Post it here", "Show the spread"]
    other = await staff.slash("round start", topic="odds")
    assert "under way in this channel" in (await staff.click(lost, "Post it here")).text
    await staff.click(other, "Reveal")
    controls = await staff.click(lost, "Post it here")
    assert controls.text.startswith("The round is live.") and "**1** answered" in server.public().text
    await ben.answer(server.public(), "90%")
    await staff.click(controls, "Reveal")
    assert "Right: 1 of 2." in server.public().text


async def test_a_reveal_that_failed_can_be_posted_from_fresh_controls(server, staff, ana):
    controls = await staff.slash("round start", topic="base-rates", problem="spam-filter")
    await server.deny(embed_links=True)
    assert "I need the Embed Links permission" in (await staff.slash("round controls")).text
    await server.deny(view_channel=True)
    await staff.click(controls, "Reveal")
    await server.deny()
    assert "Solution" not in server.public().text
    controls = await staff.click(await staff.slash("round controls"), "Post it again")
    assert controls.buttons == ["Discard it"] and "Solution" in server.public().text


async def test_a_vote_that_nobody_joined_has_no_spread_and_no_score(server, staff, ana):
    await staff.publish()
    controls = await staff.slash("round start", topic="clinic", problem="fixed")
    controls = await staff.click(controls, "Show the spread")
    assert controls.text.startswith("The vote has closed, with 0 answers.")
    controls = await staff.click(controls, "Vote again")
    await ana.answer(server.public(), "9.4%")
    await staff.click(controls, "Reveal")
    assert "answered\nRight in the second vote: 1 of 1." in server.public().text


async def test_the_round_of_an_erased_course_stops_inviting_answers(server, staff):
    await staff.slash("round start", topic="base-rates", problem="spam-filter")
    await staff.submit(await staff.slash("class erase-course"), "erase")
    await server.env.advance_time(3)
    assert (server.public().text, server.public().buttons) == ("This round was cancelled.", [])
