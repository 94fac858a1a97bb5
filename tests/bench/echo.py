"""The yardstick: a bare Flask route that sends back the JSON that it gets."""

from flask import Flask, request

app = Flask(__name__)


@app.post("/settle")
def echo():
    return request.get_json()
