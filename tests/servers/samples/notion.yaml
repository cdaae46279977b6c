events:
  - {op: notion.create_page, id: plan, args: {title: Shed plan, content: Paint the shed green.}}
  - {op: notion.create_page, id: scrap, actor: lena, args: {title: Scrap, content: Nothing yet.}}
  - {op: notion.create_page, args: {title: Shopping, content: Brushes and paint.}}
  - {op: notion.update_page, args: {page_id: plan, content: Paint the shed blue.}}
  - {op: notion.create_database_entry, id: coat, args: {database_name: Workshop, properties: {Job: Paint, Hours: 2}}}
  - {op: notion.create_database_entry, id: twice, args: {database_name: Workshop, properties: {Job: Paint, Hours: 2}}}
  - {op: notion.delete_database_entry, args: {entry_id: twice}}
  - {op: notion.delete_page, args: {page_id: scrap}}
  - {op: notion.get_page, args: {page_id: plan}}
  - {op: notion.search_content, args: {query: shed}}
future:
  - {op: notion.update_page, args: {page_id: plan, content: Paint the shed red.}}
  - {op: notion.create_database_entry, args: {database_name: Receipts, properties: {Item: Paint}}}
calls:
  - {tool: notion_get_pages}
  - {tool: notion_get_page, args: {page_id: {ref: plan}}}
  - {tool: notion_get_page, args: {page_id: {ref: coat}}}
  - {tool: notion_create_page, args: {title: Fence, content: Paint it too.}}
  - {tool: notion_update_page, args: {page_id: {ref: plan}, title: Shed}}
  - {tool: notion_create_database_entry, args: {database_name: workshop, properties: {Job: Sand, Hours: 1.5}}}
  - {tool: notion_get_pages, args: {database_name: Workshop}}
  - {tool: notion_search_content, args: {query: paint}}
