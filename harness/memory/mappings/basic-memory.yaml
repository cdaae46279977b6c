# basic-memory. It refuses a note whose title it has, unless it is told to overwrite.
add:
  tool: write_note
  arguments: {title: "{id}", content: "{time} {text}", directory: events, overwrite: true}
search:
  tool: search_notes
  arguments: {query: "{query}", page_size: "{limit}", output_format: json}
  results: results
  text: content
