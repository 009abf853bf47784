<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathboard">
    <comment>Pathboard board</comment>
    <comment xml:lang="zh_CN">Pathboard 棋盘</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.pathboard"/>
  </mime-type>
</mime-info>
