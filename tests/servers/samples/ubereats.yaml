events:
  - {op: ubereats.add_restaurant, id: cedar, args: {restaurant_id: r1, name: Cedar House, cuisine_type: Lebanese, delivery_fee: 3.49, rating: 4.6}}
  - {op: ubereats.add_restaurant, args: {restaurant_id: r2, name: Noodle House, cuisine_type: Thai, location: {latitude: 40.6, longitude: -80.1}}}
  - {op: ubereats.add_restaurant, args: {restaurant_id: r3, name: Pop-up Grill}}
  - {op: ubereats.remove_restaurant, args: {restaurant_id: r3}}
  - {op: ubereats.add_menu_item, args: {restaurant_id: cedar, item_id: hummus, name: Hummus, price: 8.25}}
  - {op: ubereats.add_menu_item, args: {restaurant_id: cedar, item_id: salad, name: Fattoush, price: 11, category: Salads}}
  - {op: ubereats.add_menu_item, args: {restaurant_id: cedar, item_id: soup, name: Lentil Soup, price: 6}}
  - {op: ubereats.search_restaurants, args: {query: hummus, results: [cedar]}}
  - {op: ubereats.get_menu, args: {restaurant_id: cedar}}
  - {op: ubereats.place_order, args: {restaurant_id: cedar, items: [{item_id: soup, quantity: 2}], delivery_address: 4 Mill Lane}}
  - {op: ubereats.remove_menu_item, args: {restaurant_id: cedar, item_id: soup}}
future:
  - {op: ubereats.add_menu_item, args: {restaurant_id: r1, item_id: hummus, name: Hummus, price: 9}}
calls:
  - {tool: ubereats_search_restaurants, args: {query: house}}
  - {tool: ubereats_get_menu, args: {restaurant_id: {ref: cedar}}}
  - tool: ubereats_place_order
    args: {restaurant_id: r1, items: [{item_id: salad, special_instructions: No onion}], delivery_address: 4 Mill Lane, tip_amount: 2}
  - {tool: ubereats_get_order_history}
  - {tool: ubereats_get_order_history, args: {browsing: true}}
