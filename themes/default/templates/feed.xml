<?xml version="1.0" encoding="utf-8"?>
{% import "parts/battles.html" as battles %}
<feed xmlns="http://www.w3.org/2005/Atom">
<title>{{ chronicle.title }}</title>
<id>{{ site.address }}</id>
<link href="{{ site.address }}index.html"/>
<link rel="self" href="{{ site.address }}feed.xml"/>
<author><name>{{ chronicle.title }}</name></author>
<updated>{{ entries|map(attribute="updated")|max }}</updated>
{% for updated, position, battle in entries %}
{% set address = site.address ~ (url(battle) if battle else turn_url(position.turn))|replace(root, "") %}
<entry>
<id>{{ address }}</id>
<link href="{{ address }}"/>
<updated>{{ updated }}</updated>
{% if battle %}
<title>{{ battle.ref.name }}</title>
<summary>{{ battles.verdict(battle)|plain }} at {{ battle.system.name }}. {{ battles.toll(battle)|plain }}</summary>
{% else %}
<title>{{ "Turn %d" % position.turn if position.turn else "The set-up" }}{% if position.title %}: {{ position.title }}{% endif %}</title>
<summary>{% for due in position.due %}To be fought: {{ due.ref.name }}. {% endfor %}{% for event in headlines(position, 4) %}{{ attributed(event)|plain }} {% else %}The map and the fleets.{% endfor %}</summary>
{% endif %}
</entry>
{% endfor %}
</feed>
