// What a book has. It is read once, here, since a large book's is slow to read.

#let book-data = json("data/book.json")
