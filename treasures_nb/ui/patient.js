// anywidget gives a widget's script two seconds to load. On a slow computer it may take longer:
// the widget is then drawn all the same, but anywidget drops every message to it, for good.
// This goes before each widget's own script, which exports it as `initialize`.

async function keepHearing({ model }) {
  const whole = await wholeModel(model);
  if (!whole?.comm) return; // a stored widget
  const emptyMessage = { content: { data: {} } };
  // Not awaited: if there is still time, anywidget holds the message until this function returns.
  whole._handle_comm_msg(emptyMessage).catch(() => {
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(whole));
    whole.comm.on_msg((message) => plainWidget._handle_comm_msg.call(whole, message));
    whole.comm.send({ method: "request_state" }); // for the changes that were dropped
  });
}

// ipywidgets' model, of which anywidget hands out only a part.
async function wholeModel(model) {
  return model.widget_manager?.get_model(model.get("identity")).catch(() => null);
}
