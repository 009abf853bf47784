#include "document/playback.h"

#define TICK_MILLISECONDS 16
#define LARGE_RUN_BYTES (16 << 20)

struct _PbdPlayback {
  GObject parent_instance;
  PbdRun *run;
  int min_steps;
  int bookmark;
  int part;
  int speed;
  gboolean fine;

  guint timer;
  gint64 last_tick;
  double owed; /* steps that the clock has earned and not yet taken */
};

G_DEFINE_FINAL_TYPE(PbdPlayback, pbd_playback, G_TYPE_OBJECT)

enum {
  PROP_PLAYING = 1,
  PROP_SPEED,
  PROP_FINE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];
static guint moved_signal;

PbdPlayback *pbd_playback_new(void) {
  return g_object_new(PBD_TYPE_PLAYBACK, NULL);
}

const PbdRun *pbd_playback_get_run(PbdPlayback *self) {
  return self->run;
}

static int run_steps(PbdPlayback *self) {
  return self->run != NULL ? pbd_run_steps(self->run) : 0;
}

int pbd_playback_get_steps(PbdPlayback *self) {
  return MAX(run_steps(self), self->min_steps);
}

int pbd_playback_get_position(PbdPlayback *self) {
  return MIN(self->bookmark, pbd_playback_get_steps(self));
}

int pbd_playback_get_step(PbdPlayback *self) {
  return MIN(self->bookmark, run_steps(self));
}

int pbd_playback_get_part(PbdPlayback *self) {
  return self->part;
}

int pbd_playback_get_bookmark(PbdPlayback *self) {
  return self->bookmark;
}

gboolean pbd_playback_is_at_end(PbdPlayback *self) {
  return self->run != NULL && self->bookmark >= run_steps(self);
}

static void move_to(PbdPlayback *self, int step, int part) {
  const int steps = pbd_playback_get_steps(self);
  self->bookmark = steps > 0 && step >= steps ? PBD_STEP_END : MAX(step, 0);
  self->part = part;
  g_signal_emit(self, moved_signal, 0);
}

void pbd_playback_seek(PbdPlayback *self, int step) {
  move_to(self, step, 0);
}

static void release_on_worker(GTask *task, gpointer source, gpointer run, GCancellable *unused) {
  pbd_run_unref(run);
  g_task_return_boolean(task, TRUE);
}

/* Giving a large run's memory back takes several frames. */
static void release(PbdRun *run) {
  if (pbd_run_bytes(run) < LARGE_RUN_BYTES) {
    pbd_run_unref(run);
    return;
  }
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, run, NULL);
  g_task_run_in_thread(task, release_on_worker);
}

void pbd_playback_set_run(PbdPlayback *self, const PbdRun *run) {
  PbdRun *old = self->run;
  self->run = run != NULL ? pbd_run_ref(run) : NULL;
  self->part = 0;
  g_signal_emit(self, moved_signal, 0);
  g_clear_pointer(&old, release);
}

void pbd_playback_set_min_steps(PbdPlayback *self, int steps) {
  if (self->min_steps == steps)
    return;
  self->min_steps = steps;
  g_signal_emit(self, moved_signal, 0);
}

/* The finer stops between `step` and the next: one after each event but the search's last. */
static int parts_after(PbdPlayback *self, int step) {
  if (!self->fine || step >= run_steps(self))
    return 0;
  g_autoptr(GArray) events = pbd_run_events(self->run, step + 1);
  return MAX((int)events->len - (step + 1 == run_steps(self)), 0);
}

void pbd_playback_forward(PbdPlayback *self) {
  const int position = pbd_playback_get_position(self);
  if (self->part < parts_after(self, position))
    move_to(self, position, self->part + 1);
  else if (position < pbd_playback_get_steps(self))
    move_to(self, position + 1, 0);
}

void pbd_playback_back(PbdPlayback *self) {
  const int position = pbd_playback_get_position(self);
  if (self->part > 0)
    move_to(self, position, self->part - 1);
  else if (position > 0)
    move_to(self, position - 1, parts_after(self, position - 1));
}

static gboolean is_finished(PbdPlayback *self) {
  return self->run != NULL && self->bookmark >= pbd_playback_get_steps(self);
}

static gboolean tick(gpointer data) {
  PbdPlayback *self = data;
  const gint64 now = g_get_monotonic_time();

  if (self->run != NULL)
    self->owed += (double)(now - self->last_tick) * self->speed / G_USEC_PER_SEC;
  self->last_tick = now;

  const int due = (int)MIN(self->owed, (double)pbd_playback_get_steps(self));
  self->owed -= due;
  /* Several steps to a tick are too fast to follow by neighbour. */
  if (due == 1)
    pbd_playback_forward(self);
  else if (due > 1)
    pbd_playback_seek(self, pbd_playback_get_position(self) + due);
  if (is_finished(self))
    pbd_playback_set_playing(self, FALSE);
  return G_SOURCE_CONTINUE;
}

gboolean pbd_playback_get_playing(PbdPlayback *self) {
  return self->timer != 0;
}

void pbd_playback_set_playing(PbdPlayback *self, gboolean playing) {
  if (!playing == !pbd_playback_get_playing(self))
    return;
  g_clear_handle_id(&self->timer, g_source_remove);
  if (playing) {
    self->owed = is_finished(self) ? 0 : 1;
    if (is_finished(self))
      pbd_playback_seek(self, 0);
    self->last_tick = g_get_monotonic_time();
    /* Below redrawing, so that a slow frame is never starved by the clock. */
    self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TICK_MILLISECONDS, tick, self, NULL);
  }
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYING]);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  PbdPlayback *self = PBD_PLAYBACK(object);
  if (id == PROP_SPEED)
    g_value_set_int(value, self->speed);
  else
    g_value_set_boolean(value, id == PROP_FINE ? self->fine : pbd_playback_get_playing(self));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  PbdPlayback *self = PBD_PLAYBACK(object);
  if (id == PROP_SPEED) {
    self->speed = g_value_get_int(value);
  } else if (id == PROP_PLAYING) {
    pbd_playback_set_playing(self, g_value_get_boolean(value));
  } else {
    self->fine = g_value_get_boolean(value);
    if (self->part > 0)
      move_to(self, self->bookmark, 0);
  }
}

static void dispose(GObject *object) {
  PbdPlayback *self = PBD_PLAYBACK(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->run, pbd_run_unref);
  G_OBJECT_CLASS(pbd_playback_parent_class)->dispose(object);
}

static void pbd_playback_class_init(PbdPlaybackClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  properties[PROP_PLAYING] =
      g_param_spec_boolean("playing", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SPEED] =
      g_param_spec_int("speed", NULL, NULL, 1, 1000000, 5, flags | G_PARAM_CONSTRUCT);
  properties[PROP_FINE] = g_param_spec_boolean("fine", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  moved_signal = g_signal_new("moved", PBD_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void pbd_playback_init(PbdPlayback *self) {}
