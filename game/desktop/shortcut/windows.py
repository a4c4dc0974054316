"""The game's entry in the Windows Start menu."""

from pathlib import Path

import platformdirs

from game.desktop.errors import RefusalError
from game.desktop.files.writing import write_whole
from game.desktop.folders import data_folder
from game.words import tr


class StartMenuLink:
    def __init__(self) -> None:
        self.path = platformdirs.user_applications_path() / "Skip-3.lnk"
        self.place = tr("the Start menu")
        self._icon = data_folder() / "skip3.ico"

    def write(self, program: Path) -> None:
        self._refuse_the_setups_link()
        # comtypes exists only on Windows, and `icons` imports pygame.
        import comtypes
        from comtypes.persist import IPersistFile
        from comtypes.shelllink import IShellLinkW, ShellLink

        from game.desktop.icons import ico

        for path in (self.path, self._icon):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._icon, ico())
        try:
            link = comtypes.CoCreateInstance(ShellLink._reg_clsid_, IShellLinkW)
            link.SetPath(str(program))
            link.SetWorkingDirectory(str(Path.home()))
            link.SetIconLocation(str(self._icon), 0)
            link.QueryInterface(IPersistFile).Save(str(self.path), True)
        except comtypes.COMError as error:
            refusal = tr("Cannot change {path}: {cause}.", path=self.path, cause=error.text)
            raise RefusalError(refusal) from error

    def delete(self) -> None:
        self._refuse_the_setups_link()
        self.path.unlink(missing_ok=True)
        self._icon.unlink(missing_ok=True)

    def _refuse_the_setups_link(self) -> None:
        """Refuse to touch the link of a game that the setup program installed: it has this name."""
        installed = platformdirs.user_data_path() / "Programs/Skip-3"
        if self.path.exists() and (installed / "Uninstall.exe").exists():
            raise RefusalError(
                tr("{path} is an app of its own, and was left as it is.", path=self.path)
            )
