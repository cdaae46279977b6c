# @modelcontextprotocol/server-memory. It skips an entity whose name it has, and takes a query as one substring.
add:
  tool: create_entities
  arguments:
    entities: [{name: "{id}", entityType: "-", observations: ["{time} {text}"]}]
search:
  tool: search_nodes
  arguments: {query: "{word}"}
  results: entities
  text: observations
