"""A real RTSP server on the loopback address. It writes its settings in the current folder."""

import socket
import subprocess
from pathlib import Path

PASSWORD = "hunter2-secret"


class RtspCamera:
    """mediamtx, with ffmpeg playing a file into it."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"rtsp://viewer:{PASSWORD}@127.0.0.1:{self.port}/door"
        self._processes = []
        others = "".join(f"{protocol}: no\n" for protocol in ("rtmp", "hls", "webrtc", "srt"))
        permissions = "[{action: read}, {action: publish}]"
        users = f"authInternalUsers: [{{user: viewer, pass: {PASSWORD}, permissions: {permissions}}}]"
        Path("server.yml").write_text(
            f"rtspAddress: 127.0.0.1:{self.port}\nrtspTransports: [tcp]\n{others}{users}\npaths: {{door: }}\n"
        )

    def start(self, video):
        self._processes.append(subprocess.Popen(["mediamtx", "server.yml"], stdout=subprocess.PIPE, text=True))
        assert any("[RTSP]" in line for line in self._processes[-1].stdout)
        play = ["-v", "quiet", "-nostdin", "-re", "-stream_loop", "-1", "-i"]
        self._processes.append(
            subprocess.Popen(["ffmpeg", *play, video, "-c", "copy", "-f", "rtsp", "-rtsp_transport", "tcp", self.url])
        )

    def stop(self):
        while self._processes:
            self._processes[-1].kill()
            self._processes.pop().communicate()
