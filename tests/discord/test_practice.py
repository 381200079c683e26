import logging

from bayesbot.course.questions import asking
from bayesbot.store.rows import AttemptRow
from tests import clinic


async def test_from_slash_command_to_stored_attempt_across_restarts(server, staff, ana):
    await staff.publish(clinic.only("screen"))
    asked = await ana.slash("practice", topic="clinic", count=2)
    assert asked.buttons[:4] == ["Answer", "Hint", "Solution", "Next"]
    await server.restart()
    opened = await ana.click(asked, "Answer")
    field, working = [each for each in opened.modal["components"] if "component" in each]
    assert not working["component"]["required"]
    assert "%" in field["description"] and len(field["description"]) <= 100
    await server.restart()
    wrong = await ana.submit(opened, clinic.inverse(asked.text))
    assert "Not right" in wrong.text and "This is what you get if" in wrong.text
    right = await ana.answer(wrong, clinic.right)
    assert "Correct" in right.text and "I read your answer as" in right.text
    assert [(each.student, each.verdict) for each in server.stored(AttemptRow)] == [
        (ana.id, "wrong"),
        (ana.id, "correct"),
    ]

    second = (await ana.click(right, "Next")).text
    await server.restart()
    resumed = await ana.slash("practice")
    assert clinic.rates(resumed.text) == clinic.rates(second) and "question 2 of 2" in resumed.text
    summary = await ana.click(resumed, "Next")
    assert "You got 1 of 2 right" in summary.text
    assert "question 1 of 5" in (await ana.click(summary, "Practise that")).text


async def test_two_students_in_the_same_form_and_a_form_opened_twice(server, staff, ana, ben):
    await staff.publish(clinic.only("screen"))
    hers, his = await ana.slash("practice", topic="clinic"), await ben.slash("practice", topic="clinic")
    await ana.click(hers, "Answer")
    forms = [await ana.click(hers, "Answer"), await ben.click(his, "Answer")]
    assert "Correct" in (await ben.submit(forms[1], clinic.right(his.text))).text
    assert "I could not read that" in (await ana.submit(forms[0], "@everyone **||what||**")).text
    assert r"\*\*\|\|what" in hers.message.embeds[1].description
    assert len(server.stored(AttemptRow)) == 2


async def test_a_solution_is_told_three_ways_and_drawn(staff, ana):
    await staff.publish(clinic.only("fixed"))
    shown = await ana.click(await ana.slash("practice", topic="clinic"), "Solution")
    tellings, pictures = {shown.text}, {await shown.file()}
    for way, picture in (("As the formula", "Box"), ("In odds", "Icons")):
        shown = await ana.click(await ana.click(shown, way), picture)
        tellings.add(shown.text)
        pictures.add(await shown.file())
        assert shown.message.attachments[0].description
    assert len(tellings) == len(pictures) == 3 and all(each.startswith(b"\x89PNG") for each in pictures)
    assert (await ana.click(shown, "Next")).message.attachments == []


async def test_hint_lesson_and_guided_steps(staff, ana):
    await staff.publish(clinic.only("fixed"))
    lesson = await ana.click(await ana.slash("practice", topic="clinic"), "Lesson")
    assert "Count the people." in lesson.text
    hinted = await ana.click(await ana.click(lesson, "Back to the question"), "Hint")
    step = await ana.click(hinted, "Walk me through it")
    for number in range(1, 5):
        assert f"Step {number} of 4" in step.text
        step = await ana.answer(step, "1")
    assert "It went wrong at step 1" in step.text


async def test_a_choice_is_answered_with_buttons(staff, ana):
    await staff.publish(clinic.only("pick"))
    wrong = await ana.click(await ana.slash("practice", topic="clinic"), "posterior")
    assert "posterior" not in wrong.buttons and "Answer" not in wrong.buttons
    assert "It comes first." in (await ana.click(wrong, "prior")).text


async def test_topics_are_suggested_and_an_unknown_one_is_explained(ana):
    assert await ana.suggestions("practice", "topic", "MEDIC") == ["medical-tests"]
    assert "Did you mean odds?" in (await ana.slash("practice", topic="odd")).text


async def test_help_progress_and_lesson_lead_on(staff, ana):
    assert "For staff" in (await staff.slash("help")).text
    help_ = await ana.slash("help")
    assert "For staff" not in help_.text
    assert "question 1 of 5" in (await ana.click(help_, "Start practising")).text
    assert "Next: start" in (await ana.slash("progress")).text
    assert (
        "question 1 of 5" in (await ana.click(await ana.slash("lesson", topic="odds"), "Practise this")).text
    )


async def test_the_calculator(server, staff, ana):
    shown = await ana.slash("bayes", prior="1%", if_true="0.8", if_false="9.6%", hypothesis="ill: *very*")
    assert "The posterior is 7.76%" in shown.text
    await server.restart()
    assert "ill: *very*" in (await ana.click(shown, "In odds")).text
    assert "prior" in (await ana.slash("bayes", prior="lots", if_true="1", if_false="1")).text.casefold()
    await staff.slash("class setup", calculator=False)
    assert "switched /bayes off" in (await ana.click(shown, "In counts")).text


async def test_a_failure_gives_a_plain_message_and_a_log_line(ana, monkeypatch, caplog):
    asked = await ana.slash("practice")
    monkeypatch.setattr(asking, "present", lambda *_: 1 / 0)
    assert "Something went wrong on my side" in (await ana.click(asked, "Hint")).text
    assert [each.exc_info[0] for each in caplog.records if each.levelno == logging.ERROR] == [
        ZeroDivisionError
    ]
    caplog.clear()


async def test_mydata(server, ana):
    await ana.answer(await ana.slash("practice", topic="medical-tests"), "my guess")
    shown = await ana.slash("mydata")
    assert "1 practice question" in shown.text
    assert b"my guess" in await (await ana.click(shown, "Download")).file()
    await ana.click(await ana.click(shown, "Erase my practice"), "Erase my practice")
    assert server.stored(AttemptRow) == []


async def test_a_questions_own_picture_stays_and_does_not_tell_the_answer(staff, ana):
    await staff.publish(clinic.only("fixed").replace("    values:", "    picture: tree\n    values:"))
    wrong = await ana.answer(await ana.slash("practice", topic="clinic"), "50%")
    (picture,) = wrong.message.attachments
    assert "9.39" not in picture.description
    assert "9.39" in (await ana.click(wrong, "Solution")).message.attachments[0].description


async def test_what_is_typed_into_the_calculator_stays_out_of_the_log(ana, caplog):
    caplog.set_level(logging.INFO, "bayesbot")
    refused = await ana.slash("bayes", prior="secret 4", if_true="1", if_false="1")
    assert "secret" in refused.text
    assert "was refused" in caplog.text and "secret" not in caplog.text
