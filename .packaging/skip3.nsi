; The Windows setup program, which installs the game for one user with no administrator.
; game/desktop/packaging/windows.py compiles it, and defines BUNDLE, ICON, PANEL, SETUP, VERSION
; and NUMBERS.

Unicode true
; Wine without its 32-bit half runs only a 64-bit setup program. Debian's NSIS can make one, and
; NSIS for Windows cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

; The folder is fixed, and $INSTDIR is ignored, so nothing is deleted from a folder that the player
; chose. Saved games are elsewhere, in $LOCALAPPDATA\skip3.
!define FOLDER "$LOCALAPPDATA\Programs\Skip-3"
!define GAME "${FOLDER}\Skip-3.exe"
!define UNINSTALLER "${FOLDER}\Uninstall.exe"
!define MENU_ENTRY "$SMPROGRAMS\Skip-3.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skip-3"

Name "Skip-3"
OutFile "${SETUP}"
InstallDir "${FOLDER}"
BrandingText "Skip-3 ${VERSION}"
VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Skip-3"
VIAddVersionKey /LANG=0 FileDescription "Skip-3 Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\n$\n$(GamesAreKept)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesAreKept)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows picks the language, and falls back on the first.
!macro Language NAME WELCOME KEPT RUNNING
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString Welcome 0 "${WELCOME}"
  LangString GamesAreKept 0 "${KEPT}"
  LangString GameIsRunning 0 "${RUNNING}"
!macroend
!insertmacro Language English \
  "This installs Skip-3 ${VERSION} for you, and adds it to the Start menu." \
  "Your saved games and settings are kept." \
  "Skip-3 is running. Close it, then try again."
!insertmacro Language German \
  "Skip-3 ${VERSION} wird installiert und zum Startmenü hinzugefügt." \
  "Gespeicherte Spiele und Einstellungen bleiben erhalten." \
  "Skip-3 läuft noch. Bitte das Spiel schließen und erneut versuchen."
!insertmacro Language Spanish \
  "Se instalará Skip-3 ${VERSION} y se añadirá al menú Inicio." \
  "Las partidas guardadas y los ajustes se conservan." \
  "Skip-3 está abierto. Ciérralo y vuelve a intentarlo."
!insertmacro Language Russian \
  "Игра Skip-3 ${VERSION} будет установлена и добавлена в меню «Пуск»." \
  "Сохранённые игры и настройки останутся на месте." \
  "Игра Skip-3 запущена. Закройте её и повторите попытку."

; Deletes the installed game. While the game runs, it changes nothing and offers to try again.
!macro RemoveGame
  ${DoWhile} ${FileExists} "${GAME}"
    ; A running program's file cannot be opened for writing.
    ClearErrors
    FileOpen $0 "${GAME}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(GameIsRunning)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
  Delete "${GAME}"
  Delete "${FOLDER}\Skip-3.png"
  RMDir /r "${FOLDER}\_internal"
!macroend

Section
  !insertmacro RemoveGame
  SetOutPath "${FOLDER}"
  File /r "${BUNDLE}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "${MENU_ENTRY}" "${GAME}" "" "${GAME}" 0

  WriteRegStr HKCU "${APP_KEY}" DisplayName "Skip-3"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "${FOLDER}"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "${MENU_ENTRY}"
  Delete "${UNINSTALLER}"
  ; Without /r, the folder stays if the player has put a file in it.
  RMDir "${FOLDER}"
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
