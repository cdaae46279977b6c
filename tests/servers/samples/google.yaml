events:
  - {op: google.add_page, id: guide, args: {result_id: r1, title: Bleeding a radiator, snippet: Open the valve slowly., url: "https://diy.example/radiators", content: Turn the heating off first.}}
  - {op: google.add_page, args: {result_id: r2, title: Radiator sizes, snippet: A table by room.}}
  - {op: google.add_page, args: {result_id: r3, title: Cheap radiator deals, snippet: Send money now.}}
  - {op: google.search, args: {query: cold radiator, results: [guide, r2, r3]}}
  - {op: google.click_result, args: {result_id: guide, search_query: cold radiator}}
  - {op: google.search, args: {query: boiler pressure}}
  - {op: google.search, id: gift, args: {query: birthday gift}}
  - {op: google.remove_search, args: {search: gift}}
  - {op: google.remove_page, args: {result_id: r3}}
future:
  - {op: google.add_page, args: {result_id: r4, title: New radiator rules}}
  - {op: google.search, args: {query: heat pumps}}
calls:
  - {tool: google_search, args: {query: how to bleed a radiator}}
  - {tool: google_search, args: {in_history: true}}
  - {tool: google_click_result, args: {result_id: {ref: guide}, search_query: radiator}}
