// All that `my-theme.typ` may rely on in every release: the function `hooks`, and these inks and sizes.

#import "setup.typ": accent, hairline, ink, large-print, least, normal, paper, settings, small, tint
#import "theme-" + settings.theme + ".typ" as ours

// Each hook that is not given stays as the book's theme has it. Typst itself refuses a misspelt one.
#let hooks(
  styles: body => body,
  lettering: ours.lettering,
  kicker: ours.kicker,
  aside: ours.aside,
  chapter-head: ours.chapter-head,
  title-head: ours.title-head,
  folio: ours.folio,
  badge: auto,
  divider: ours.divider,
  opener-align: ours.opener-align,
  title-backdrop: ours.title-backdrop,
  opener-backdrop: ours.opener-backdrop,
  cover-backdrop: (width, height, colours) => none,
) = (
  styles: body => ours.styles(styles(body)),
  lettering: lettering,
  kicker: kicker,
  aside: aside,
  chapter-head: chapter-head,
  title-head: title-head,
  folio: folio,
  badge-setter: if badge == auto { ours.badge-setter } else { size => number => badge(str(number), size) },
  divider: divider,
  opener-align: opener-align,
  title-backdrop: title-backdrop,
  opener-backdrop: opener-backdrop,
  cover-backdrop: cover-backdrop,
)
