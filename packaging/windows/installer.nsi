; Installs FreeCell for one user, who needs no administrator's rights. scripts/package-windows runs
; makensis in the folder that has the pictures. It defines COMPRESSOR, and FILES as the folder to install.

; A 64-bit installer refuses to start on a Windows that cannot run the game.
Target amd64-unicode
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\FreeCell"

Name "FreeCell"
BrandingText "FreeCell @VERSION@"
OutFile "installer.exe"
InstallDir "$LOCALAPPDATA\Programs\FreeCell"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!define MUI_ICON "freecell.ico"
!define MUI_UNICON "freecell.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\freecell.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS chooses the system's language, or else the first one. It has all the other sentences itself.
!macro Language NAME SAVES_STAY CLOSE_GAME
    !insertmacro MUI_LANGUAGE "${NAME}"
    LangString SavesStay ${LANG_${NAME}} "${SAVES_STAY}"
    LangString CloseGame ${LANG_${NAME}} "${CLOSE_GAME}"
!macroend
!insertmacro Language English \
    "FreeCell will be removed. Your saved games, statistics and settings will be kept." \
    "Close FreeCell, and then try again."
!insertmacro Language French \
    "FreeCell va être désinstallé. Vos parties, vos statistiques et vos paramètres seront conservés." \
    "Fermez FreeCell, puis réessayez."
!insertmacro Language German \
    "FreeCell wird entfernt. Ihre Spielstände, Statistiken und Einstellungen bleiben erhalten." \
    "Schließen Sie FreeCell und versuchen Sie es dann erneut."
!insertmacro Language Italian \
    "FreeCell verrà rimosso. Le partite salvate, le statistiche e le impostazioni verranno conservate." \
    "Chiudi FreeCell e riprova."
!insertmacro Language Polish \
    "Gra FreeCell zostanie usunięta. Zapisane gry, statystyki i ustawienia zostaną zachowane." \
    "Zamknij grę FreeCell i spróbuj ponownie."
!insertmacro Language PortugueseBR \
    "O FreeCell será removido. Seus jogos salvos, estatísticas e configurações serão mantidos." \
    "Feche o FreeCell e tente novamente."
!insertmacro Language Russian \
    "Игра FreeCell будет удалена. Сохранённые партии, статистика и настройки останутся." \
    "Закройте FreeCell и повторите попытку."
!insertmacro Language Spanish \
    "Se desinstalará FreeCell. Se conservarán las partidas guardadas, las estadísticas y los ajustes." \
    "Cierre FreeCell y vuelva a intentarlo."

VIProductVersion "@MAJOR@.@MINOR@.@PATCH@.0"
VIAddVersionKey /LANG=0 "CompanyName" "The FreeCell contributors"
VIAddVersionKey /LANG=0 "FileDescription" "FreeCell Setup"
VIAddVersionKey /LANG=0 "FileVersion" "@VERSION@"
VIAddVersionKey /LANG=0 "LegalCopyright" "@COPYRIGHT@"
VIAddVersionKey /LANG=0 "ProductName" "FreeCell"
VIAddVersionKey /LANG=0 "ProductVersion" "@VERSION@"

; Windows cannot delete or replace a program that is running.
!macro DeleteProgram
    ${Do}
        Delete "$INSTDIR\freecell.exe"
        ${IfNot} ${FileExists} "$INSTDIR\freecell.exe"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseGame)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro DeleteProgram
    SetOutPath "$INSTDIR"
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\FreeCell.lnk" "$INSTDIR\freecell.exe"

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "FreeCell"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "@VERSION@"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\freecell.exe"
    WriteRegStr HKCU "${ENTRY}" "Publisher" "The FreeCell contributors"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

; Each file is deleted by name, since the player may have chosen a folder that holds other things.
Section Uninstall
    !insertmacro DeleteProgram
    Delete "$INSTDIR\README.txt"
    Delete "$INSTDIR\LICENSE-APACHE.txt"
    Delete "$INSTDIR\LICENSE-MIT.txt"
    Delete "$INSTDIR\third-party-licences.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\FreeCell.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
