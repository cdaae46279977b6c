events:
  - {op: assistant.create_conversation, id: bread, args: {initial_message: My loaf is dense., response: Let it rise for longer.}}
  - {op: assistant.continue_conversation, args: {conversation_id: bread, message: The loaf is rye., response: Rye rises less.}}
  - {op: assistant.continue_conversation, id: typo, args: {conversation_id: bread, message: asdf}}
  - {op: assistant.delete_message, args: {message: typo}}
  - {op: assistant.create_conversation, args: {conversation_id: c2}}
  - {op: assistant.create_conversation, args: {conversation_id: c3, initial_message: A secret.}}
  - {op: assistant.delete_conversation, args: {conversation_id: c3}}
future:
  - {op: assistant.continue_conversation, args: {conversation_id: bread, message: The loaf was good.}}
calls:
  - {tool: assistant_create_conversation, args: {initial_message: Plan a picnic.}}
  - {tool: assistant_continue_conversation, args: {conversation_id: c2, message: Hello again.}}
  - {tool: assistant_get_conversations}
  - {tool: assistant_get_conversations, args: {conversation_id: {ref: bread}}}
  - {tool: assistant_get_conversations, args: {query: loaf}}
