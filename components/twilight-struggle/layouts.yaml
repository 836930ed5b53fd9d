briefing:
  background: "#fbf8ef"
  elements:
    band: {shape: rect, box: [0, 0, 100%, 17], fill: "{{ colour }}"}
    rays: {pattern: rings, box: [0, 0, 100%, 17], color: "lighter {{ colour }}", opacity: 0.5}
    stripe: {shape: rect, box: [0, 17, 100%, 1], fill: "#f0c24b"}
    title: {text: "{{ name }}", box: [6, 5, 62, 10], font: stencil, size: 18, min_size: 12, valign: middle, color: white}
    power: {text: ":star: {{ power }}", box: [66, 5, -6, 10], font: condensed, bold: true, size: 13, align: right, valign: middle, color: white}
    body:
      box: [6, 21, -6, -5]
      gap: 1.6
      valign: spread
      column:
        section:
          repeat: "{{ sections }}"
          gap: 0.4
          column:
            heading: {text: "{{ this_name }}", font: condensed, bold: true, caps: true, spacing: 0.04, size: 10.5, color: "{{ colour }}"}
            words: {text: "{{ this }}", size: 9, min_size: 7, leading: 1.15}

briefing-reverse:
  extends: briefing
  with: {name: "{{ reverse }}", sections: "{{ reverse_sections }}"}

# One space of the setup chart.
country:
  defaults: {tint: "{{ '#ebe2f2' if east and west else '#f9e2de' if east else '#dfe9f6' if west else '#f3eede' }}"}
  background: "{{ tint }}"
  elements:
    name: {text: "{{ name }}", box: [1.5, 1.5, -1.5, 5.5], font: condensed, bold: true, size: 11.5, min_size: 8, align: center, valign: middle}
    badge: {shape: rounded, when: us or ussr, box: [center, 8.5, 22, 9], fill: "{{ '#1f4e8c' if us else '#b3262b' }}"}
    fixed: {text: "{{ 'US' if us else 'USSR' }} {{ us or ussr }}", when: us or ussr, box: [center, 8.5, 22, 9], font: condensed, bold: true, size: 15, align: center, valign: middle, color: white}
    blank: {shape: rounded, when: not (us or ussr), box: [center, 8.5, 22, 9], fill: white, stroke: "#a9aeb6", dash: [1, 0.8]}
    region:
      text: "{{ 'East and West' if east and west else 'Eastern Europe' if east else 'Western Europe' if west else region }}"
      box: [1, 19, -1, 4]
      size: 7.5
      align: center
      color: "#4a5260"

situation-room:
  background: white
  elements:
    scene: {image: art/divided.svg, box: [-64, 0, 64, 24], fit: cover}
    band: {shape: rect, box: [0, 0, -64, 24], fill: "#2b3440"}
    title: {text: Opening influence, box: [10.5, 4, 180, 16], font: stencil, size: 30, valign: middle, color: white}
    west: {text: "**Second:** the US adds **{{ us_free }}** in Western Europe, for {{ us_influence }} in all.", box: [10.5, 26.5, 125, 6], size: 11, color: "#1f4e8c"}
    east: {text: "**First:** the USSR adds **{{ ussr_free }}** in Eastern Europe, for {{ ussr_influence }} in all.", box: [130, 26.5, -10.5, 6], size: 11, align: right, color: "#b3262b"}
    rest: {text: "**Outside Europe,** every amount is fixed.", box: [10.5, 119.5, 200, 6], size: 11}
    foot:
      text: "**Before you place:** deal {{ hand }} Early War cards each, and give the USSR the China Card.   **Afterwards:** DEFCON {{ starting_defcon }}, turn 1, and every other marker on zero."
      box: [10.5, 183, -10.5, 8]
      size: 10
      min_size: 8
      valign: middle
    frame: {shape: outline, inset: 0.3, stroke: "#2b3440", stroke_width: 0.6}

# This pictures one point of influence in setup diagrams.
influence:
  defaults: {colour: "{{ '#1f4e8c' if name == 'US' else '#b3262b' }}"}
  background: white
  elements:
    emblem: {icon: "{{ 'star' if name == 'US' else 'hammer' }}", inset: 0.7, color: "{{ colour }}"}
