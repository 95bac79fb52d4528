"""Plays any scenario against the service's bot, over HTTP alone and knowing no rule.

Usage: python3 play.py [URL] [SCENARIO]
"""

import json
import random
import sys
import time
import urllib.error
import urllib.request
import uuid

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:4000/graphql"
SCENARIO = sys.argv[2] if len(sys.argv) > 2 else "august-fury/brawner-farm"

CREATE = "mutation ($input: CreateGameInput!) { createGame(input: $input) { invitations { code } } }"
CLAIM = "mutation ($input: ClaimSeatInput!) { claimSeat(input: $input) { gameId seat token } }"
ACT = "mutation ($input: ActInput!) { act(input: $input) { refusal { code message rule } } }"
LOOK = """query ($id: ID!, $after: Int!) {
  game(id: $id) {
    cursor awaiting outcome { summary }
    events(after: $after) { cursor summary bookkeeping }
    legalActions { kind category example }
  }
}"""


def request(query, variables, token=None):
    """Sends a request until it is answered. So whatever it changes must be safe to repeat."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    body = json.dumps({"query": query, "variables": variables}).encode()
    for attempt in range(9):
        try:
            try:
                response = urllib.request.urlopen(urllib.request.Request(URL, body, headers), timeout=30)
            except urllib.error.HTTPError as refused:
                response = refused
            with response:
                answer = json.load(response)
            if "errors" not in answer:
                return answer["data"]
            error = answer["errors"][0]
            if error["extensions"]["code"] not in ("STORE_UNAVAILABLE", "RATE_LIMITED"):
                sys.exit(error["message"])
        except (OSError, ValueError):
            pass
        time.sleep(0.1 * 2**attempt)
    sys.exit(f"{URL} does not answer.")


def choose(offers):
    """Any play at random, but often the end of the phase, so that the game gets on."""
    plays = [offer for offer in offers if offer["category"] == "PLAY"]
    endings = [offer for offer in plays if offer["kind"] == "endPhase"]
    return random.choice(endings if endings and random.random() < 0.3 else plays)["example"]


def main():
    terms = {"scenario": SCENARIO, "bots": [{"side": "confederate"}], "retryKey": str(uuid.uuid4())}
    code = request(CREATE, {"input": terms})["createGame"]["invitations"][0]["code"]
    claim = {"code": code, "name": "Example script", "retryKey": str(uuid.uuid4())}
    seat = request(CLAIM, {"input": claim})["claimSeat"]

    cursor = 0
    while True:
        game = request(LOOK, {"id": seat["gameId"], "after": cursor}, seat["token"])["game"]
        for event in game["events"]:
            cursor = event["cursor"]
            if not event["bookkeeping"]:
                print(event["summary"])
        if cursor < game["cursor"]:
            continue  # Events come a page at a time.
        if game["outcome"]:
            print("Result:", game["outcome"]["summary"])
            return
        if seat["seat"] not in game["awaiting"]:
            time.sleep(0.1)
            continue
        order = {"gameId": seat["gameId"], "commandId": str(uuid.uuid4()), "expectedCursor": cursor}
        order["action"] = choose(game["legalActions"])
        refusal = request(ACT, {"input": order}, seat["token"])["act"]["refusal"]
        if refusal and refusal["code"] not in ("STALE_CURSOR", "GAME_OVER"):
            sys.exit(f"{refusal['message']} ({refusal['rule']})")


if __name__ == "__main__":
    main()
