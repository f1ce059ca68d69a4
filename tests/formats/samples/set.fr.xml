<?xml version="1.0" encoding="UTF-8"?>
<mteval>
<refset setid="dev" srclang="english" trglang="french">
<doc docid="12">
<title>La mer</title>
<seg id="1"> Regardez la mer. </seg>
<seg id="2"> Elle est glacée. </seg>
</doc>
<doc docid="34">
<seg id="1"> Merci. </seg>
</doc>
</refset>
</mteval>
