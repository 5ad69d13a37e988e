// The interior: which pages a book has, and in what order.

#import "page.typ": *
#import "answers.typ": answer-pages
#import "contents.typ": contents-page
#import "copyright.typ": copyright-page
#import "hints.typ": hint-pages
#import "lessons.typ": lesson-pages
#import "markdown.typ": written-pages
#import "month.typ": month-heading
#import "opener.typ": opener, unseen-heading
#import "prose.typ": dedication-page
#import "puzzles.typ": meter, puzzle-pages
#import "rules.typ": rules-pages
#import "title.typ": title-page

#let (book, pages, variants, lessons, sections, hints, answers, economy, worksheets) = json("data/book.json")
#let puzzles = json("data/puzzles.json")

#show: base
#show: paged
#set document(title: book.title, author: if book.author == none { () } else { book.author }) if settings.interactive

#let next-page = pagebreak(weak: true)
#let chapter-start = if economy { next-page } else { new-chapter() }
#let chapter(name, body, ..options) = chapter-start + furnished(book.title, name, body, ..options)
#let with-puzzles(run) = (..run, puzzles: puzzles.slice(run.first - 1, run.last), title: book.title)

#if pages.title { title-page(book) }
#if pages.copyright { copyright-page(book) }
#if pages.dedication { chapter-start + dedication-page(book.dedication) }
#if pages.contents { chapter("", contents-page()) }
#if pages.introduction { chapter(say("introduction.title"), written-pages(say("introduction.title"), book.introduction, book.introduction_markdown)) }
#if pages.rules { chapter(say("rules.title"), rules-pages(variants, puzzles.any(puzzle => puzzle.id != none))) }
#for lesson in lessons { chapter(lesson.title, lesson-pages(lesson)) }

#for section in sections {
  let is-month = section.month != none
  // Twelve months would bring many blank pages, and a worksheet has its own title.
  if is-month { next-page } else { chapter-start }
  furnished(..if worksheets { ("", "") } else { (book.title, section.title) }, prose: false, {
    if is-month and not worksheets { month-heading(section) } else if pages.openers and not is-month {
      let (first, last) = (section.runs.first().first, section.runs.last().last)
      opener(
        section.title,
        above: if section.difficulty != none { meter(section.difficulty, 1.3 * normal) },
        below: (strong(say(if first == last { "section.one" } else { "section.range" }, first: first, last: last)), ..section.notes),
      )
    } else { unseen-heading(section.title) }
    for run in section.runs { puzzle-pages(with-puzzles(run), pages.answers) }
  })
}

#if pages.hints { chapter(say("hints.title"), hint-pages(hints)) }
#if pages.answers {
  chapter(say("answer.title"), prose: false, {
    // For adults it speaks of the givens, and a book of killers may have none.
    let has-intro = settings.for_children or puzzles.any(puzzle => puzzle.givens.trim() != "")
    let intro = if has-intro { (say("answer.intro"),) } else { () }
    for key in answers.filter(run => run.layout.bare).map(run => figures.at(run.variant).aids_phrases).flatten().dedup() { intro.push(say(key)) }
    if pages.openers { opener(say("answer.title"), below: intro) } else { unseen-heading(say("answer.title")) }
    for run in answers { answer-pages(with-puzzles(run)) }
  })
}
#if pages.closing { for closing in book.closing { chapter(closing.title, written-pages(closing.title, closing.text, closing.markdown)) } }

// A bound book ends on a left-hand page, which some printers keep for their own mark.
#if settings.last_page_empty { pagebreak(to: "even") } else if settings.bound { pagebreak(weak: true, to: "odd") }
