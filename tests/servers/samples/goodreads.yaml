events:
  - {op: goodreads.add_book, id: tide, args: {book_id: b1, title: The Tide Tables, author: Ines Marr, genre: mystery}}
  - {op: goodreads.add_book, args: {book_id: b2, title: Salt and Ledger, author: Ines Marr, genre: history}}
  - {op: goodreads.add_book, args: {book_id: b3, title: Night Ferry, author: Tom Adeyemi, genre: mystery}}
  - {op: goodreads.add_to_shelf, args: {book_id: tide, shelf: read}}
  - {op: goodreads.add_to_shelf, args: {book_id: b2, shelf: currently-reading}}
  - {op: goodreads.rate_book, args: {book_id: b2, rating: 3}}
  - {op: goodreads.write_review, args: {book_id: tide, review_text: I guessed the ending., rating: 4}}
  - {op: goodreads.search_books, args: {query: sea stories}}
  - {op: goodreads.show_book, args: {book_id: b3}}
  - {op: goodreads.add_to_shelf, args: {book_id: b3, shelf: read}}
  - {op: goodreads.remove_from_shelf, args: {book_id: b3}}
  - {op: goodreads.add_community_review, actor: lena, args: {book_id: b1, review_text: Slow to start., rating: 3}}
  - {op: goodreads.add_community_review, args: {book_id: b1, reviewer: Pat, review_text: Read it twice.}}
  - {op: goodreads.add_community_review, id: spam, args: {book_id: b1, reviewer: Deals, review_text: Buy pills.}}
  - {op: goodreads.remove_community_review, args: {review: spam}}
future:
  - {op: goodreads.add_book, args: {book_id: b4, title: Low Water, author: Ines Marr}}
  - {op: goodreads.add_to_shelf, args: {book_id: b2, shelf: read}}
  - {op: goodreads.rate_book, args: {book_id: b1, rating: 1}}
calls:
  - {tool: goodreads_search_books, args: {query: marr}}
  - {tool: goodreads_show_book, args: {book_id: {ref: tide}}}
  - {tool: goodreads_add_to_shelf, args: {book_id: b3, shelf: want-to-read}}
  - {tool: goodreads_rate_book, args: {book_id: b3, rating: 5}}
  - {tool: goodreads_write_review, args: {book_id: b2, review_text: Dense but worth it.}}
  - {tool: goodreads_get_library}
  - {tool: goodreads_get_library, args: {section: reviews}}
