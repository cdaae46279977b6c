"""The failures that no retry mends: a context overflow, a spending limit, and a fault of the account."""

import re

_OVERFLOWS = (
    r"context[ _](length|window|size|limit)",  # OpenAI, OpenRouter, Mistral, DeepSeek, vLLM, llama.cpp, LM Studio
    r"prompt (is )?too long|request_too_large",  # Anthropic, Ollama, Z.ai
    r"input token count|number of tokens allowed",  # Gemini
    r"maximum (prompt|model) length",  # xAI, vLLM
    r"input is too long",  # Bedrock
    r"reduce the length of the messages",  # Groq
    r"input tokens exceed the configured limit",  # OpenAI
    r"exceeded model token limit",  # Moonshot
    r"range of input length",  # Alibaba
    r"prompt token count of \d+ exceeds",  # GitHub Copilot
)
OVERFLOW = re.compile("|".join(_OVERFLOWS), re.IGNORECASE)

_SPENDING_LIMITS = (
    r"you have reached your specified (workspace )?API usage limits|credit balance is too low",  # Anthropic, as 400
    r"spend_limit_(reached|exceeded)",  # Anthropic and OpenAI, as 429
    r"insufficient_quota|billing_hard_limit_reached|credit_balance_exhausted|usage_limit_(reached|exceeded)",  # OpenAI
    r"exceeded_current_quota_error",  # Moonshot
)
SPENDING_LIMIT = re.compile("|".join(_SPENDING_LIMITS), re.IGNORECASE)


ACCOUNT_FAULTS = {
    401: "Check the API key",
    402: "Check the account's credit and its spending limit",
    403: "Check the API key's rights",
}
