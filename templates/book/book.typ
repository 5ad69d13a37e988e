// The interior: which pages a book has, and in what order.

#import "page.typ": *
#import "answers.typ": answer-pages
#import "artwork.typ": artwork, own-pages
#import "book-data.typ": book-data
#import "captions.typ": meter
#import "chapter.typ": dressed, dressed-answers, dressed-section, pages-of-run
#import "contents.typ": contents-page, in-part, index-pages
#import "copyright.typ": copyright-page
#import "hints.typ": hint-pages
#import "lessons.typ": lesson-pages
#import "markdown.typ": written-pages
#import "month.typ": month-heading
#import "opener.typ": opener, part-opener, unseen-heading
#import "prose.typ": dedication-page
#import "rules.typ": general-rules, reading, statement, variant-rules
#import "slots.typ": grid-pages
#import "title.typ": title-page

#let (book, pages, variants, lessons, sections, leads, hints, answers, economy, worksheets, has_ids, has_givens) = book-data
#let puzzles = json("data/puzzles.json")
// A skeleton only keeps room for what `pieces.typ` has set. These are the heights of those pieces, by their label.
#let pieces = if puzzles == none { json("data/pieces.json") } else { (:) }

#show: base
#show: paged
#set document(title: book.title, author: if book.author == none { () } else { book.author }) if settings.interactive

#let next-page = pagebreak(weak: true)
#let chapter-start = if economy { next-page } else { new-chapter() }
#let chapter(name, body, ..options) = chapter-start + dressed(name, body, ..options)
#let range-of(first, last) = say(if first == last { "section.one" } else { "section.range" }, first: first, last: last)
#let picture-of(lead) = if lead.picture != none { lead.picture } else { book.opener_picture }

#let lessons-in-book(lesson) = {
  let name = "lessons-" + lesson.variant
  if name not in pieces { return lesson-pages(lesson) }
  unseen-heading(lesson.title)
  for height in pieces.at(name) [#block(width: 100%, height: height * 1pt, spacing: 0pt, breakable: false)#label(name)]
}

#let parts = leads.map(lead => lead.part).filter(part => part != none)
#let taught-at-front = variants.filter(variant => parts.all(part => part.variant != variant))
// Of the variants that have the same rules, as the sizes of kakuro do, only the first that is taught prints them.
#let with-own-rules = (taught-at-front + parts.map(part => part.variant)).dedup(key: statement)

#if sheet.is_screen {
  import "cover-page.typ": front-page
  front-page()
}
#if pages.title { title-page(book) }
#if pages.copyright { copyright-page(book) }
#if pages.dedication { chapter-start + dedication-page(book.dedication) }
#if artwork.front_pages != () { chapter-start + own-pages(artwork.front_pages) }
// Where the parts have all the rules, what is left to say at the front is too little for a page of its own.
#let rules-follow-contents = pages.rules and pages.contents and taught-at-front == ()
#if pages.contents {
  chapter("", contents-page() + if rules-follow-contents {
    block(breakable: false, above: 3 * normal, heading(level: 2, say("rules.reading-title")) + reading(has_ids))
  })
}
#if sheet.is_screen { chapter(say("contents.index"), index-pages(sections)) }
#if pages.introduction { chapter(say("introduction.title"), written-pages(say("introduction.title"), book.introduction, book.introduction_markdown)) }
#if pages.rules and not rules-follow-contents { chapter(say("rules.title"), general-rules(taught-at-front, has_ids)) }
#for lesson in lessons.filter(lesson => lesson.variant in taught-at-front) { chapter(lesson.title, lessons-in-book(lesson)) }

#let has-opener(part) = pages.openers or pages.rules or part.text != none or part.picture != none

// A part's opener with its rules, and its lessons. Only the opener waits for a right-hand page.
#let part-pages(part, first) = {
  if has-opener(part) {
    let rules = if pages.rules and part.variant in with-own-rules { (false, true).map(compact => variant-rules(part.variant, compact: compact)) } else { () }
    chapter(part.title, part-opener(part, range-of(first, part.last), picture-of(part), rules))
  }
  in-part(has-opener(part))
  for lesson in lessons.filter(lesson => lesson.variant == part.variant) { next-page + dressed(lesson.title, lessons-in-book(lesson)) }
}

#for section in sections {
  let (first, last) = (section.runs.first().first, section.runs.last().last)
  // Of a dated section's months, only the first has a lead.
  let lead = leads.find(lead => lead.first == first)
  let lead = if lead != none { lead } else { (part: none, is_in_part: false, text: none, picture: none) }
  let is-month = section.month != none
  let opens = lead.text != none or lead.picture != none or pages.openers and not is-month and (settings.opens_every_section or not lead.is_in_part)
  // A part's only section needs no line of its own in the contents.
  let is-listed = lead.part == none or lead.part.sections > 1 or not has-opener(lead.part)

  if lead.part != none or not lead.is_in_part { in-part(false) }
  if lead.part != none { part-pages(lead.part, first) }
  // Twelve months would bring many blank pages.
  if not opens and (is-month or lead.is_in_part) { next-page } else { chapter-start }
  dressed-section(section, {
    if opens {
      opener(
        if is-month and section.month.section != none { section.month.section } else { section.title },
        above: if section.difficulty != none { meter(section.difficulty, 1.3 * normal) },
        below: (..if not is-month { (strong(range-of(first, last)),) }, ..if lead.text == none { section.notes }),
        own: lead.text,
        picture: picture-of(lead),
      )
    }
    let head = if is-month and not worksheets { month-heading(section) } else if not opens { unseen-heading(section.title, outlined: is-listed) }
    grid-pages(section.runs, puzzles, "puzzle", pages-of-run, head: head)
  })
}
#in-part(false)

#if pages.hints { chapter(say("hints.title"), hint-pages(hints, heights: pieces.at("hint-row", default: none))) }
#if pages.answers {
  chapter-start
  dressed-answers({
    // For adults it speaks of the givens, and a book of killers may have none.
    let has-intro = settings.for_children or has_givens
    let intro = if has-intro { (say("answer.intro"),) } else { () }
    for key in answers.filter(run => run.layout.bare).map(run => figure-of(run.variant).aids_phrases).flatten().dedup() { intro.push(say(key)) }
    if pages.openers { opener(say("answer.title"), below: intro, picture: book.opener_picture) } else { unseen-heading(say("answer.title")) }
    grid-pages(answers, puzzles, "answer", answer-pages)
  })
}
#if pages.closing { for closing in book.closing { chapter(closing.title, written-pages(closing.title, closing.text, closing.markdown)) } }
#if artwork.back_pages != () { chapter-start + own-pages(artwork.back_pages) }

// A bound book ends on a left-hand page, which some printers keep for their own mark.
#if settings.last_page_empty { pagebreak(to: "even") } else if settings.bound { pagebreak(weak: true, to: "odd") }
