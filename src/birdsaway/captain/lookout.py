"""The one part of a captain that reads the battle. It hands on only what its side may know."""

from typing import Generic, TypeVar

from birdsaway.captain.moment import Moment
from birdsaway.captain.view import SideView
from birdsaway.core.choices import Question
from birdsaway.core.fight import Fight
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT

SeenT = TypeVar("SeenT", bound=SideView)


class Lookout(Generic[SeenT, OrderT, ViewT]):
    def look(self, fight: Fight[OrderT, ViewT]) -> SeenT:
        """The same view, brought up to date, for as long as the side knows the same ships."""
        raise NotImplementedError

    def moment(self, fight: Fight[OrderT, ViewT], question: Question) -> Moment[OrderT, ViewT]:
        """The fight has stopped in mid-turn to put that question to the side."""
        raise NotImplementedError
