events:
  - {op: netflix.add_title, id: reef, args: {title_id: t1, name: The Reef, content_type: series, genre: nature, description: A year under water., rating: 4.8}}
  - {op: netflix.add_title, args: {title_id: t2, name: High Plains, content_type: movie, genre: nature, rating: 4.5}}
  - {op: netflix.add_title, args: {title_id: t3, name: Last Train, content_type: movie, genre: thriller}}
  - {op: netflix.cancel_plan}
  - {op: netflix.set_plan, args: {plan: Premium}}
  - {op: netflix.search_content, args: {query: documentaries}}
  - {op: netflix.show_title, args: {title_id: reef}}
  - {op: netflix.play_content, args: {title_id: reef, episode: S1E1}}
  - {op: netflix.play_content, id: slip, args: {title_id: t3}}
  - {op: netflix.remove_viewing, args: {viewing: slip}}
  - {op: netflix.add_to_my_list, args: {title_id: t1}}
  - {op: netflix.add_to_my_list, args: {title_id: t3}}
  - {op: netflix.remove_from_my_list, args: {title_id: t3}}
  - {op: netflix.rate_content, args: {title_id: t1, rating: 1}}
  - {op: netflix.remove_title, args: {title_id: t3}}
future:
  - {op: netflix.add_title, args: {title_id: t4, name: Ice, genre: nature}}
  - {op: netflix.rate_content, args: {title_id: t1, rating: 0}}
calls:
  - {tool: netflix_search_content, args: {query: nature}}
  - {tool: netflix_show_title, args: {title_id: {ref: reef}}}
  - {tool: netflix_play_content, args: {title_id: t2}}
  - {tool: netflix_add_to_my_list, args: {title_id: t2}}
  - {tool: netflix_rate_content, args: {title_id: t2, rating: 0}}
  - {tool: netflix_get_library}
  - {tool: netflix_get_library, args: {section: ratings}}
  - {tool: netflix_get_library, args: {section: history}}
