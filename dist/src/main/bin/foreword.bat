@echo off
rem Runs Foreword.
rem
rem   JAVA_HOME           the Java to use, 17 or later, in place of the one on the PATH
rem   FOREWORD_JAVA_OPTS  extra JVM flags, such as -Xmx8g
setlocal

set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if not exist "%JAVA%" goto missing
if not defined JAVA_HOME where /q java.exe || goto missing

rem By default the JVM writes its own warnings to standard output, among the results.
"%JAVA%" -XX:MaxRAMPercentage=75 -XX:-UsePerfData -XX:+DisplayVMOutputToStderr -Xlog:disable %FOREWORD_JAVA_OPTS% -jar "%~dp0..\foreword.jar" %*
exit /b %ERRORLEVEL%

:missing
echo foreword: Java was not found; install Java, 17 or later, or set JAVA_HOME 1>&2
exit /b 1
