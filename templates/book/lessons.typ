// The "How to solve" chapters.

#let lesson-pages(chapter) = heading(chapter.title)
