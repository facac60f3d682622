"""Asks the gateway with the official client, guarded and not, streamed and not."""

import json

from openai import OpenAI
from openai.types.chat import ChatCompletionUserMessageParam

client = OpenAI()
answers = []
for request in ("A curry", "A vegan curry with chickpeas and spinach"):
    messages = [ChatCompletionUserMessageParam(role="user", content=request)]
    whole = client.chat.completions.create(model="base", messages=messages)
    answers.append(whole.choices[0].message.content)
    chunks = client.chat.completions.create(
        model="base", messages=messages, stream=True, stream_options={"include_usage": True}
    )
    answers.append("".join(c.choices[0].delta.content or "" for c in chunks if c.choices))
print(json.dumps({"models": [model.id for model in client.models.list()], "answers": answers}))
