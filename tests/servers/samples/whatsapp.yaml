events:
  - {op: whatsapp.add_contact, id: mark, args: {name: Mark, contact_id: "+14125550101"}}
  - {op: whatsapp.add_group, args: {name: Walkers, members: [Mark, Priya]}}
  - {op: whatsapp.send_message, args: {to: mark, message: "Walk on Saturday?"}}
  - {op: whatsapp.receive_message, args: {sender: Mark, message: Saturday suits me.}}
  - {op: whatsapp.receive_message, args: {sender: Priya, group: Walkers, message: Meet at the north gate.}}
  - {op: whatsapp.receive_message, id: oops, actor: lena, args: {message: Wrong chat.}}
  - {op: whatsapp.send_media, args: {to: Walkers, media_type: photo, caption: The ridge}}
  - {op: whatsapp.get_messages, args: {contact_id: Walkers}}
  - {op: whatsapp.delete_message, args: {message_id: oops}}
future:
  - {op: whatsapp.receive_message, args: {sender: Mark, message: Saturday is off.}}
  - {op: whatsapp.add_contact, args: {name: Noor}}
calls:
  - {tool: whatsapp_get_chats}
  - {tool: whatsapp_get_messages, args: {contact_id: Mark}}
  - {tool: whatsapp_send_message, args: {to: Walkers, message: See you on Saturday.}}
  - {tool: whatsapp_send_media, args: {to: "+1 412 555 0199", media_type: voice}}
  - {tool: whatsapp_get_messages, args: {query: saturday}}
