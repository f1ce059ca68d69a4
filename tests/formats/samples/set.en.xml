<?xml version="1.0" encoding="UTF-8"?>
<mteval>
<srcset setid="dev" srclang="english">
<doc docid="12">
<title>The sea</title>
<seg id="1"> Look at the sea. </seg>
<seg id="2"> It is icy. </seg>
</doc>
<doc docid="34">
<seg id="1"> Thank you. </seg>
</doc>
</srcset>
</mteval>
