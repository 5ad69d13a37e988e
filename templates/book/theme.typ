// The book's theme. Every `theme-NAME.typ` has the names that `theme-modern.typ` describes.

#import "setup.typ": *
#import "theme-hooked.typ" as theme

// The theme's styles, over those of `base`.
#let themed(body) = {
  show: theme.styles
  body
}
