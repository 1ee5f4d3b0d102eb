"""Asks the kernel as any Jupyter client would, and prints all that comes back."""
import json
import sys
from subprocess import Popen

from jupyter_client import BlockingKernelClient
from jupyter_client.connect import write_connection_file

connection_file, _ = write_connection_file("connection.json", key=b"sample")
kernel = Popen([*sys.argv[1:], connection_file])
client = BlockingKernelClient(connection_file=connection_file)
client.load_connection_file()
client.start_channels(hb=False)


def answer_to(request):
    published = []
    while not published or published[-1][1].get("execution_state") != "idle":
        message = client.get_iopub_msg(timeout=120)
        if message["parent_header"].get("msg_id") == request:
            published.append([message["msg_type"], message["content"]])
    reply = client.get_shell_msg(timeout=120)
    while reply["parent_header"]["msg_id"] != request:
        reply = client.get_shell_msg(timeout=120)
    return {"published": published[1:-1], "type": reply["msg_type"], **reply["content"]}


def answers_to(*requests):
    return [answer_to(request) for request in requests]


try:
    client.wait_for_ready(timeout=120)
    unknown = client.session.msg("comm_open", {"comm_id": "1", "target_name": "none", "data": {}})
    client.shell_channel.send(unknown)
    heart = client.connect_hb()
    heart.send(b"ping")
    answers = {
        "heartbeat": heart.recv().decode(),
        "value": answer_to(client.execute('const apple = "a"; console.log(apple); 6 * 7')),
        "silent": answer_to(client.execute('console.log("unheard"); 1', silent=True)),
        "stopping": answers_to(client.execute("JSON.parse('{')"), client.execute("1")),
        "goingOn": answers_to(client.execute("JSON.parse('{')", stop_on_error=False), client.execute("2")),
        "skipped": answer_to(client.execute("curl.length")),
        "comms": answer_to(client.comm_info()),
        "history": answer_to(client.history()),
        "completion": answer_to(client.complete('"\U0001F3AF\U0001F3AF" + appl')),
        "inspection": answer_to(client.inspect("apple.length", 2)),
        "unfinished": answer_to(client.is_complete("if (apple) {")),
        "info": answer_to(client.kernel_info()),
    }
    client.shutdown()
    kernel.wait(timeout=120)
    print(json.dumps(answers))
finally:
    kernel.kill()
