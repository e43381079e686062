@echo off
rem Runs Foreword with the flags in jvm.options and gc.options, as launch.sh does elsewhere.
rem
rem   JAVA_HOME           the Java to use, 17 or later, in place of the one on the PATH
rem   FOREWORD_JAVA_OPTS  extra JVM flags, such as -Xmx8g
setlocal DisableDelayedExpansion

for %%F in ("%~dp0..") do set "ROOT=%%~fF"
set "JAR=%ROOT%\foreword.jar"
for %%F in (java.exe) do set "JAVA=%%~$PATH:F"
if not defined JAVA_HOME goto found
set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
:found
if not exist "%JAVA%" goto missing

rem Sizes and dates tell one Java or jar from another without starting it.
for %%J in ("%JAVA%") do for %%F in ("%JAR%") do set "IDENTITY=%%~zJ-%%~tJ-%%~zF-%%~tF"
set "IDENTITY=%IDENTITY:/=%"
set "IDENTITY=%IDENTITY::=%"
set "ARCHIVE=%LOCALAPPDATA%\foreword\%IDENTITY: =%.jsa"
if not exist "%ARCHIVE%" call :archive_classes <nul >nul 2>&1
set SHARING=
for %%F in ("%ARCHIVE%") do if exist "%%~F" if not "%%~zF"=="0" set SHARING="-XX:SharedArchiveFile=%%~F"

set COLLECTOR="@%ROOT%\gc.options"
set | findstr /i /b "FOREWORD_JAVA_OPTS= JAVA_TOOL_OPTIONS= JDK_JAVA_OPTIONS= _JAVA_OPTIONS=" | findstr /r /c:"-XX:+Use[^ ]*GC" >nul && set COLLECTOR=

"%JAVA%" "@%ROOT%\jvm.options" %COLLECTOR% %SHARING% %FOREWORD_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:missing
echo foreword: Java was not found; install Java, 17 or later, or set JAVA_HOME 1>&2
exit /b 1

rem An archive only saves time, so where this fails an empty one stands in, which Java is not given.
:archive_classes
set "STAGE=%ARCHIVE%.%RANDOM%"
mkdir "%STAGE%" || exit /b
type "%ROOT%\LICENSE" >"%STAGE%\text"
"%JAVA%" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%STAGE%\loaded" -cp "%JAR%" dev.foreword.app.Rehearsal "%STAGE%"
findstr /v /b /c:"@cp " "%STAGE%\loaded" >"%STAGE%\list"
"%JAVA%" "@%ROOT%\jvm.options" -Xshare:dump "-XX:SharedClassListFile=%STAGE%\list" "-XX:SharedArchiveFile=%STAGE%\archive" -cp "%JAR%" || type nul >"%STAGE%\archive"
move /y "%STAGE%\archive" "%ARCHIVE%"
rmdir /s /q "%STAGE%"
exit /b
