events:
  - {op: maps.add_place, id: flat, args: {name: Flat 2, address: 9 Mill Lane, latitude: 51.45, longitude: -2.59}}
  - {op: maps.add_place, args: {place_id: p1, name: Fig Tree, address: 1 Quay Street, category: vegan cafe, rating: 4.5, latitude: 51.46, longitude: -2.6}}
  - {op: maps.add_place, args: {place_id: p2, name: Dock Cafe, address: 4 Quay Street, category: cafe}}
  - {op: maps.add_place, args: {place_id: p3, name: Closed Cafe, category: cafe}}
  - {op: maps.remove_place, args: {place_id: p3}}
  - {op: maps.save_place, args: {label: Home, place_id: flat}}
  - {op: maps.search_places, args: {query: lunch, category: cafe}}
  - {op: maps.get_directions, args: {origin: Home, destination: Fig Tree, travel_mode: walking}}
  - {op: maps.get_directions, args: {origin: {place_name: The airport}, destination: Somewhere else, duration_minutes: 50}}
  - {op: maps.check_in, args: {place_name: Fig Tree, note: Lunch with Lena}}
  - {op: maps.check_in, id: slip, args: {place_name: Dock Cafe}}
  - {op: maps.remove_check_in, args: {check_in: slip}}
  - {op: maps.share_location, args: {shared_with: Lena}}
  - {op: maps.share_location, args: {shared_with: Omar}}
  - {op: maps.stop_sharing, args: {shared_with: Omar}}
future:
  - {op: maps.add_place, args: {place_id: p4, name: New Cafe, category: cafe}}
  - {op: maps.check_in, args: {place_name: p4}}
calls:
  - {tool: maps_search_places, args: {query: quay street, category: cafe}}
  - {tool: maps_get_directions, args: {origin: here, destination: p1, travel_mode: bicycling}}
  - {tool: maps_check_in, args: {place_name: Dock Cafe, note: Coffee}}
  - {tool: maps_share_location, args: {shared_with: Maya, duration_minutes: 30}}
  - {tool: maps_get_history}
  - {tool: maps_get_history, args: {section: directions}}
  - {tool: maps_get_history, args: {section: searches}}
  - {tool: maps_get_history, args: {section: shares}}
  - {tool: maps_get_history, args: {section: sharing_now}}
  - {tool: maps_get_history, args: {section: saved_places}}
