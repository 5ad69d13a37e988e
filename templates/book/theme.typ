// The book's theme. Every `theme-NAME.typ` has the names that `theme-modern.typ` describes.

#import "setup.typ": *
#import "drawing.typ": drew
#import "theme-" + settings.theme + ".typ" as theme

// Says that this `part` of the document follows the theme. The modern one is all that older templates know.
#let drew-theme(part) = if settings.theme != "modern" { drew(part, "theme") }

// The theme's styles, over those of `base`.
#let themed(body) = {
  show: theme.styles
  drew-theme("page")
  body
}
