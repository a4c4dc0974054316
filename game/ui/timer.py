"""The timer that paces steps which happen by themselves, such as dealing or a replay."""


class StepTimer:
    def __init__(self) -> None:
        self._waited = 0.0

    def reset(self) -> None:
        self._waited = 0.0

    def has_waited(self, pause: float, seconds: float) -> bool:
        """Let `seconds` pass, and return whether `pause` seconds have since the last reset."""
        self._waited += seconds
        return self._waited >= pause
