<?xml version="1.0" encoding="utf-8"?>
{% import "parts/battles.html" as battles %}
{% import "parts/turns.html" as turns %}
<feed xmlns="http://www.w3.org/2005/Atom">
  <title>{{ chronicle.title }}</title>
  <id>{{ site_url }}</id>
  <link href="{{ site_url }}index.html"/>
  <link rel="self" href="{{ site_url }}feed.xml"/>
  <author><name>{{ chronicle.title }}</name></author>
  <updated>{{ page.updated }}</updated>
  {% for entry in page.entries %}
    {% set battle = entry.battle %}
    <entry>
      <id>{{ site_url }}{{ entry.address }}</id>
      <link href="{{ site_url }}{{ entry.address }}"/>
      <updated>{{ entry.updated }}</updated>
      {% if battle %}
        <title>{{ battle.ref.name }}</title>
        <summary>
          {{- battles.verdict(battle)|plain }} at {{ battle.system.name }}.
          {{- " " }}{{ [slots.battle.tie_break(battle), battles.toll(battle)]|phrases(" ")|plain }}
          {%- for event in entry.upshot %} {{ event|attributed|plain }}{% endfor -%}
        </summary>
      {% else %}
        <title>{{ turns.title(entry.position) }}</title>
        <summary>{{ turns.summary(entry.position, 4, "The map and the fleets.") }}</summary>
      {% endif %}
    </entry>
  {% endfor %}
</feed>
