// The book's theme with the user's hooks in place. It is a file because Typst calls `theme.name(..)` only on a module.

#import "setup.typ": settings
#import "theme-" + settings.theme + ".typ": *
#import "my-theme.typ": my-theme

#let (
  styles, lettering, kicker, aside, chapter-head, title-head, folio, badge-setter, divider, opener-align,
  title-backdrop, opener-backdrop, cover-backdrop,
) = my-theme
