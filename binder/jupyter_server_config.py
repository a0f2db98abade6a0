"""Each page without code has a kernel, and Binder's memory is small."""


def set_xsrf_cookie(request, **_):
    """A page that is left asks for its kernel's end, and without this cookie it is refused."""
    request.xsrf_token  # noqa: B018  (reading it sets the cookie)


get_config().VoilaConfiguration.prelaunch_hook = set_xsrf_cookie  # noqa: F821
