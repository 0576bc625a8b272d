@echo off
setlocal
if not defined PYTHON (where /q py && set "PYTHON=py" || set "PYTHON=python")
"%PYTHON%" "%~dp0launch.py" start %*
