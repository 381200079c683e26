// The exam that students get.

#import "common.typ": *
#show: styled.with(data.title, 11pt)
#set page(paper: data.paper, margin: (x: 20mm, top: 18mm, bottom: 22mm))

#let line-for(label) = [#label #box(width: 1fr, stroke: (bottom: 0.5pt))]

#let options(listed) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.9em,
  row-gutter: 1em,
  ..for (index, option) in listed.enumerate() { (strong(numbering("A", index + 1)), pieces(option)) },
)

#let boxes(labels) = align(right, grid(
  columns: (auto, 42mm),
  column-gutter: 0.7em,
  row-gutter: 1.5mm,
  align: right + horizon,
  ..for label in labels { (label, rect(width: 100%, height: 9mm, stroke: 0.7pt, radius: 2pt)) },
))

#let part(each, room, sticky) = block(sticky: sticky, breakable: each.may_split, width: 100%, above: 1.2em, {
  if each.letter == "" { prose(each.prompt) } else {
    grid(
      columns: (1.8em, 1fr, auto),
      strong(each.letter), prose(each.prompt), pad(left: 1em, text(9.5pt, fill: grey, each.points)),
    )
  }
  pad(left: if each.letter == "" { 0em } else { 1.8em }, {
    if each.instruction != "" { par(text(9.5pt, fill: grey, emph(each.instruction))) }
    if each.options != () { options(each.options) }
    // Several boxes stand beside the room for working.
    if each.needs_room { v(calc.max(0mm, room - 10mm * calc.max(0, each.boxes.len() - 1))) }
    if each.boxes != () { boxes(each.boxes) }
  })
})

// Each block sticks to the next, which keeps a question on one page without the cost of measuring it. One that is
// taller than a page still breaks. The first may break between its parts, or the heading would stand alone.
#let question(number, each) = {
  let worked = calc.max(1, each.parts.filter(part => part.needs_room).len())
  // Beside a picture there is room already.
  let room = if each.picture == none { calc.min(36mm, 100mm / worked) } else if worked > 1 { 16mm } else { 0mm }
  block(sticky: true, width: 100%, {
    block(stroke: (top: hairline), inset: (top: 0.8em), sticky: true, grid(
      columns: (1fr, auto),
      heading(level: 2)[Question #number], text(fill: grey, each.points),
    ))
    prose(each.story)
    if each.picture != none {
      image(each.picture.file, alt: each.picture.alt, width: 85mm)
    }
  })
  for (index, one) in each.parts.enumerate(start: 1) {
    part(one, room, number > 1 and index < each.parts.len())
  }
}

#for (letter, questions) in data.letters.zip(data.versions) {
  // On paper that is printed on both sides, no two versions share a sheet.
  pagebreak(weak: true, to: "odd")
  let end = label("end-" + letter)
  page(
    footer: context footer(data.title)[
      Version #letter · page #counter(page).display() of #counter(page).at(end).first()
    ],
    {
      counter(page).update(1)
      banner(data.title, letter, data.points)
      v(1.4em)
      grid(columns: (2fr, 1fr), gutter: 1.5em, line-for[Name], line-for[Student ID])
      par(text(fill: grey)[Show your working. Where you round an answer, keep three significant digits.])
      for (index, each) in questions.enumerate() {
        v(1.6em, weak: true)
        question(index + 1, each)
      }
      [#metadata(none)#end]
    },
  )
}
