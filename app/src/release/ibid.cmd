@echo off
rem Runs Ibid with the JDK 25 in JAVA_HOME or on the PATH. IBID_JAVA_OPTS adds JVM options, such as -Xmx16g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "VECTORS="
for %%c in (train evaluate explore serve) do if /i "%~1"=="%%c" set "VECTORS=--add-modules=jdk.incubator.vector"
chcp 65001 >nul
"%JAVA%" %VECTORS% -XX:+UseParallelGC -XX:MaxRAMPercentage=75 --enable-native-access=ALL-UNNAMED %IBID_JAVA_OPTS% -cp "%~dp0lib\*" org.ibid.app.cli.Main %*
exit /b %ERRORLEVEL%
